#version 330 core

const float TAU = 6.2831853;

uniform sampler2D atlas;

in vec2 local;
in vec2 picked;
in vec4 fill;
flat in vec2 half_size;
flat in vec4 region;
flat in vec4 rim;
flat in vec4 form;

out vec4 colour;

void main() {
    colour = fill;
    if (region.z > 0.0) {
        vec2 texel = clamp(picked * region.zw, vec2(0.5), region.zw - 0.5);
        colour *= textureLod(atlas, (region.xy + texel) / vec2(textureSize(atlas, 0)), 0.0);
    }
    vec2 beyond = abs(local) - half_size + form.x;
    float depth = form.x - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    if (form.y > 0.0) {
        colour = mix(rim, colour, clamp(depth - form.y + 0.5, 0.0, 1.0));
    }
    colour.a *= smoothstep(0.0, 1.0, (depth + 0.5) / form.z);
    if (form.w < 1.0) {
        colour.a *= step(fract(atan(-local.x, -local.y) / TAU), form.w);
    }
}
