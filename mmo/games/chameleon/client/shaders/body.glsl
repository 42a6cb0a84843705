// A body of capsules, lit by the same sums as the scenery, so that the same colour looks the same on both.

varying vec2 at;
varying vec3 place, facing, lit_as, shade;
varying float sunny;
flat varying int previewed;

#ifdef VERTEX
in vec3 position, normal;
in vec2 spot;
in float part;
uniform mat4 frames[32];
uniform vec4 backdrop;  // the normal of what it rests against, and how far its own normals give way to that
uniform uint under_brush;

void main() {
    mat4 frame = frames[int(part)];
    at = spot;
    place = (frame * vec4(position, 1.0)).xyz;
    facing = mat3(frame) * normal;
    lit_as = normalize(mix(facing, backdrop.xyz, backdrop.w));
    shade = shade_at(place, lit_as);
    sunny = openness(sun_depths, mapped(sun_projection, place + lit_as * 0.1 + sun.xyz * 0.2), 0.9);
    previewed = int(under_brush >> uint(part) & 1u);
    gl_Position = projection * vec4(place, 1.0);
}
#else
uniform sampler2D picture;
uniform mat4 glass;
uniform vec4 hover;  // the way of the brush that is previewed
uniform vec4 flash;

void main() {
    vec4 paint = vec4(texture(picture, at).rgb, 0.0);
    if (previewed == 1) {
        float cover = covered((glass * vec4(place, 1.0)).xyz, mat3(glass) * normalize(facing), hover);
        paint.rgb = mix(paint.rgb, ink, cover * 0.6);
    }
    vec3 colour = develop(paint, shade + direct(lit_as) * sunny);
    float rim = 1.0 - abs(dot(normalize(facing), normalize(eye.xyz - place)));
    colour = mix(colour, flash.rgb, flash.a * smoothstep(0.35, 0.85, rim));
    pixel = vec4(mix(colour, horizon.rgb, haze(place)), 1.0);
}
#endif
