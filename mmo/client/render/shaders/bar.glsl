// Health over an actor's head, with its shield as a thin line above.

varying vec2 spot;  // pixels from the inner corner
flat varying vec3 tint, fills;
flat varying vec2 inner;

#ifdef VERTEX
in vec2 corner;
in vec3 centre, colour;
in float width, health, shield, marked;

void main() {
    vec4 clip = projection * vec4(centre, 1.0);
    float scale = ahead.w / 720.0 * clamp(11.0 / clip.w, 0.45, 1.1);
    vec2 screen = vec2(right.w / up.w, 1.0) * ahead.w;
    inner = ceil(vec2(width, 6.0) * scale);
    float border = 1.0 + marked, extra = shield > 0.0 ? ceil(inner.y / 2.0) + 1.0 : 0.0;
    spot = mix(vec2(-border), inner + vec2(0.0, extra) + border, corner * 0.5 + 0.5);
    vec2 origin = floor((clip.xy / clip.w * 0.5 + 0.5) * screen - vec2(inner.x / 2.0, 0.0));
    tint = colour;
    fills = vec3(health, shield, extra);
    gl_Position = vec4((origin + spot) / screen * 2.0 - 1.0, clip.z / clip.w, 1.0);
}
#else
void main() {
    float along = spot.x / inner.x, above = spot.y - inner.y;
    vec2 beyond = max(-spot, spot - inner - vec2(0.0, fills.z));
    float outside = max(beyond.x, beyond.y);
    vec3 colour = vec3(0.13, 0.09, 0.1);
    if (outside > 1.0) colour = vec3(1.0, 0.95, 0.8);
    else if (outside < 0.0 && above < 0.0 && along < fills.x) colour = tint * (0.8 + 0.35 * spot.y / inner.y);
    else if (outside < 0.0 && above > 1.0 && along < fills.y)
        colour = fills.y > 1.0 ? vec3(1.0, 0.85, 0.35) : vec3(0.55, 0.85, 1.0);
    pixel = vec4(colour, 1.0);
}
#endif
