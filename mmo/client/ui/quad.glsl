// A rounded, shaded rectangle that may tint a part of the atlas unless it is PLAIN, with premultiplied alpha.

noperspective varying vec2 local;  // pixels from the centre
noperspective varying vec2 picked;  // on the atlas
noperspective varying vec4 fill;
flat varying vec4 region;  // the corners that `picked` stays within
flat varying vec4 rim;
flat varying vec4 core;  // the half size without the round corners, their radius, and how sharp the edge is
flat varying vec4 form;  // where the sweep ends, the border's width, and whether it has a picture

uniform sampler2D picture;

#ifdef VERTEX
uniform vec2 screen;
in vec2 corner;
in vec4 rect, source, lens, top, bottom, border, clip;
in vec4 shape;  // corner radius, border width, blur, sweep

void main() {
    vec2 half_size = rect.zw / 2.0, centre = rect.xy + half_size, side = vec2(textureSize(picture, 0));
    vec2 at = min(max(centre + corner * half_size, clip.xy), clip.zw);
    local = at - centre;
    vec2 unit = local / max(rect.zw, 0.001);
    picked = (source.xy + (lens.xy + lens.z * turn(unit, -lens.w)) * source.zw) / side;
    region = vec4(source.xy + 0.5, source.xy + max(source.zw - 0.5, 0.5)) / side.xyxy;
    fill = mix(top, bottom, unit.y + 0.5);
    rim = border;
    float radius = min(shape.x, min(half_size.x, half_size.y));
    core = vec4(half_size - radius, radius, 1.0 / shape.z);
    vec2 hand = shape.w < 1.0 ? turn(vec2(0.0, -1.0), -max(shape.w, 1e-4) * TAU) : vec2(0.0);
    form = vec4(hand, shape.y > 0.0 ? shape.y - 0.5 : -1e6, source.z > 0.0);
    gl_Position = vec4((at / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#else
void main() {
    vec4 colour = fill;
#ifndef PLAIN
    colour *= mix(vec4(1.0), textureLod(picture, clamp(picked, region.xy, region.zw), 0.0), form.w);
#endif
    vec2 beyond = abs(local) - core.xy;
    float depth = core.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    colour = mix(rim, colour, clamp(depth - form.z, 0.0, 1.0));
    // The sweep runs anticlockwise from the top, so it covers the left half first.
    bool left = local.x < 0.0, passed = form.x * local.y >= form.y * local.x;
    bool swept = form.x < 0.0 ? left && passed : left || passed;
    float cover = colour.a * smoothstep(0.0, 1.0, (depth + 0.5) * core.w) * float(swept);
    pixel = vec4(min(colour.rgb, 1.0), 1.0) * cover;
}
#endif
