// Covers the whole target with one quad, for the shader that follows.

noperspective varying vec2 spot;

#ifdef VERTEX
in vec2 corner;

void main() {
    spot = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
#endif
