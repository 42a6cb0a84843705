// A cell of the sprite atlas, with premultiplied alpha.

varying vec3 spot;  // on the atlas, then how clear of the ground it is
flat varying vec4 tint;

#ifdef VERTEX
in vec2 corner;
in vec3 centre, motion;
in vec4 colour;
in float size, angle, cell, facing, shine;

const float UP = 1.0, MOTION = 2.0, CELLS = 12.0;

void main() {
    vec2 heading = vec2(dot(motion, right.xyz), dot(motion, up.xyz));
    vec2 offset = turn(corner * size / 2.0, facing == MOTION ? atan(-heading.x, heading.y + 1e-5) : angle);
    vec3 place = centre + vec3(offset.x, 0.0, -offset.y);
    float near = 1.0, clear = 1.0;
    if (facing != UP) {
        // Drawn from closer by, so that it does not cut into the body or the wall that it sits on.
        float depth = dot(centre - eye.xyz, ahead.xyz);
        place = centre + right.xyz * offset.x + up.xyz * offset.y;
        place = mix(place, eye.xyz, clamp(min(size * 0.45, 0.9) / depth, 0.0, 0.5));
        if (centre.y > 0.0) clear = place.y * 4.0 / size;
        near = smoothstep(0.3, 1.0, depth / size);
    }
    spot = vec3((cell + corner.x * 0.5 + 0.5) / CELLS, corner.y * 0.5 + 0.5, clear);
    tint = vec4(colour.rgb, 1.0 - shine) * colour.a * near * (1.0 - haze(centre));
    gl_Position = projection * vec4(near > 0.0 ? place : centre, 1.0);
}
#else
uniform sampler2D picture;

void main() {
    vec2 shape = texture(picture, spot.xy).rg * clamp(spot.z, 0.0, 1.0);  // its cover, and its white-hot core
    pixel = tint * shape.r + vec4(vec3(shape.g * max(tint.r, max(tint.g, tint.b))), 0.0);
}
#endif
