"""Walks the path as it remembers it. A fall teaches it the step that it had wrong."""

NEIGHBOURS = (0, 1), (1, 0), (-1, 0)


class Bot:
    def init(self, logic, me):
        self.maze, self.me = logic, me
        self.forgotten = {step for step in range(3, len(logic.path)) if me.slips(0.12)}
        self.step, self.resumes = 0, logic.numbers["study"] + me.random.uniform(0.2, 1)
        self.aside = me.random.uniform(-0.5, 0.5)

    def tick(self):
        maze, me, player, now = self.maze, self.me, self.me.player, self.maze.context.time
        if player.y < -0.3:
            self.forgotten.discard(self.step)
            self.step, self.resumes = 0, now + 0.8
        if now < self.resumes:
            me.stand()
        elif self.step == len(maze.path):
            me.go_to(player.x, maze.finish.z + 4)
        elif self.step == 0 and abs(player.x - maze.path[0].x) > 0.8:
            me.go_to(maze.path[0].x, maze.path[0].z - 2.6)
        else:
            slab = self.guess() if self.step in self.forgotten else maze.path[self.step]
            if me.go_to(slab.x + self.aside, slab.z, sprint=me.skill > 0.7) < 0.7:
                self.forgotten.discard(self.step)
                self.step += 1
                self.resumes = now + (0.5 if me.slips(0.4) else 0)

    def guess(self):
        """Some wrong slab next to the last one."""
        last, maze = self.maze.path[self.step - 1], self.maze
        around = (maze.slab_at(last.x + dx * last.width, last.z + dz * last.depth) for dx, dz in NEIGHBOURS)
        return next((it for it in around if it and it not in maze.path), maze.path[self.step])
