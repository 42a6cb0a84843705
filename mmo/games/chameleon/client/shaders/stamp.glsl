// Draws over one tile: a dab's COVER, or else the picture that results from all cover so far.

flat varying vec4 line, right_row, up_row, ahead_row;
flat varying float girth;

#ifdef VERTEX
in vec2 corner;
in vec3 tile;  // its column and row, and how many there are along a side
in vec4 way, row_x, row_y, row_z;
in float radius;

void main() {
    line = way, right_row = row_x, up_row = row_y, ahead_row = row_z, girth = radius;
    gl_Position = vec4((tile.xy + corner * 0.5 + 0.5) / tile.z * 2.0 - 1.0, 0.0, 1.0);
}
#elif defined COVER
uniform sampler2D surface;

void main() {
    vec4 texel = texelFetch(surface, ivec2(gl_FragCoord.xy), 0);
    mat3x4 view = mat3x4(right_row, up_row, ahead_row);
    vec3 point = vec4(texel.xyz * girth + vec3(0.0, texel.w, 0.0), 1.0) * view;
    pixel = vec4(covered(point, vec4(texel.xyz, 0.0) * view, line));
}
#else
uniform sampler2D under, cover;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    pixel = vec4(mix(texelFetch(under, at, 0).rgb, ink, texelFetch(cover, at, 0).r), 1.0);
}
#endif
