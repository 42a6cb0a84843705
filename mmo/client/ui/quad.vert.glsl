#version 330 core

uniform vec2 screen;

in vec4 rect;
in vec4 source;
in vec4 lens;
in vec4 top;
in vec4 bottom;
in vec4 border;
in vec4 shape;  // corner radius, border width, blur, sweep
in vec4 clip;

out vec2 local;  // pixels from the centre
out vec2 picked;  // within the source, from 0 to 1
out vec4 fill;
flat out vec2 half_size;
flat out vec4 region;
flat out vec4 rim;
flat out vec4 form;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 pixel = min(max(rect.xy + corner * rect.zw, clip.xy), clip.zw);
    half_size = rect.zw / 2.0;
    local = pixel - rect.xy - half_size;

    vec2 unit = local / max(rect.zw, 0.001);
    float c = cos(lens.w), s = sin(lens.w);
    picked = lens.xy + lens.z * vec2(c * unit.x + s * unit.y, c * unit.y - s * unit.x);

    fill = mix(top, bottom, unit.y + 0.5);
    region = source;
    rim = border;
    form = vec4(min(shape.x, min(half_size.x, half_size.y)), shape.yzw);
    gl_Position = vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
