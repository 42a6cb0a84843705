// Scenery or a PROP as the sun or the sky sees it.

#ifdef VERTEX
in vec3 position;
in vec4 row_x, row_y, row_z;

void main() {
#ifdef PROP
    gl_Position = projection * vec4(vec4(position, 1.0) * mat3x4(row_x, row_y, row_z), 1.0);
#else
    gl_Position = projection * vec4(position, 1.0);
#endif
}
#else
void main() {}
#endif
