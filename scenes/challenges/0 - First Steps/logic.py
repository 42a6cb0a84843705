"""A short course with a hint before each thing to learn."""

from mmo.games.last_one_out.kinds import Race

LESSONS = {"walk": "walk", "jump": "jump", "sprint": "sprint", "ride": "ride", "end": "finish"}  # node: sign


class Logic(Race):
    def init(self, context):
        super().init(context)
        self.lessons = [(context.piece(node).z, sign) for node, sign in LESSONS.items()]
        self.lesson = None
        way = self.numbers["ferry_seconds"]
        there, back = (0, 0, 10), (0, 0, 0)
        keys = (0, *back), (1.5, *back), (1.5 + way, *there), (3 + way, *there), (3 + 2 * way, *back)
        context.piece("ferry").follow(*keys, loop=True)

    def tick(self):
        player = self.context.players[0]
        due = [sign for z, sign in self.lessons if player.z >= z]
        if due and due[-1] != self.lesson and player.grounded:  # after a fall, the earlier one comes back
            self.lesson = due[-1]
            self.context.show(self.lesson, seconds=600)
        super().tick()
