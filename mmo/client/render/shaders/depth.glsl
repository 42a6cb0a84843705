// Scenery as the sun or the sky sees it.

#ifdef VERTEX
in vec3 position;

void main() {
    gl_Position = projection * vec4(position, 1.0);
}
#else
void main() {}
#endif
