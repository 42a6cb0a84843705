// Circles and cones on the ground, with premultiplied alpha.

varying vec2 offset;  // metres from the centre; +y is where it points
flat varying vec4 tint, form;

#ifdef VERTEX
in vec2 corner;  // -1 to 1 around, then 0 inside and 1 outside
in vec3 centre;
in vec4 colour;
in float yaw, radius, hole, angle, progress, style;

void main() {
    offset = turn(vec2(0.0, mix(hole, radius * 1.01, corner.y)), corner.x * angle / 2.0);
    tint = colour;
    form = vec4(radius, angle, progress, style);
    gl_Position = projection * vec4(centre + vec3(turn(offset, -yaw), 0.06).xzy, 1.0);
}
#else
const float OUTLINE = 0.0, FOE = 1.0, DANGER = 2.0, FRIENDLY = 3.0;

float within(float inset) {
    return clamp(inset * 40.0, 0.0, 1.0);
}

void main() {
    float span = length(offset), inset = form.x - span, cover = 1.0, hot = 0.0;
    float filled = within(form.x * form.z - span), front = filled * within(span - form.x * form.z + 0.12);
    if (form.w == FOE) {
        // Four teeth that circle inside a ring.
        vec2 folded = abs(turn(offset, eye.w));
        float tooth = max(folded.x, folded.y) - 1.2 * min(folded.x, folded.y) - form.x + 0.3;
        cover = max(within(0.08 - inset), within(tooth));
    } else if (form.w == DANGER || form.w == FRIENDLY) {
        float side = dot(vec2(abs(offset.x), offset.y), vec2(-cos(form.y / 2.0), sin(form.y / 2.0)));
        float edge = within(0.13 - (form.y < 3.15 ? min(inset, side) : inset));
        float stripes = within(abs(fract((offset.x + offset.y) * 0.9) - 0.5) - 0.25);
        float dots = within(0.13 - length(fract(offset * 1.2) - 0.5));
        float pattern = form.w == DANGER ? stripes * 0.28 + 0.14 : dots * 0.5 + 0.08;
        cover = max(max(edge, front), pattern + filled * 0.3);
        hot = front * 0.3;
    } else if (form.w != OUTLINE) {
        cover = clamp(1.0 - inset / form.z, 0.0, 1.0);
        cover *= cover;
        hot = cover * cover * 0.4;
    }
    pixel = vec4(tint.rgb + hot, 1.0) * tint.a * cover * within(inset);
}
#endif
