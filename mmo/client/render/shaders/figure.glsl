// An actor's model, bent at its joints. The angles are those of `Joint`, in radians.
// With a VEIL it fades as it comes between the eye and the focus.

noperspective varying vec3 colour;
#ifdef VEIL
flat varying float faded;
#endif

#ifdef VERTEX
in vec3 position, normal, wrist;
in vec4 paint;
in vec4 pivot;  // w: the limb
in vec4 place;  // w: the yaw
in vec4 arms, legs, trunk;
in vec4 state;  // topple, size, flash, wear
in vec4 light;  // half the lamps' light, then how much sun there is

const float TORSO = 1.0, HEAD = 2.0, ARM = 3.0, HAND = 4.0, LEG = 5.0, TAIL = 6.0, FLOAT = 7.0;
uniform float waist;

vec3 point, facing;

// Half-angle tangents stand in for sine and cosine, which are slow in software.
mat2 rotation(float angle) {
    float t = angle * (0.25 + angle * angle * 0.0056);
    vec2 halfway = vec2(1.0 - t * t, 2.0 * t) / (1.0 + t * t);
    float c = halfway.x * halfway.x - halfway.y * halfway.y, s = 2.0 * halfway.x * halfway.y;
    return mat2(c, s, -s, c);
}

#define BEND(axes, centre, angle) { \
    mat2 by = rotation(angle); \
    point.axes = by * (point.axes - (centre).axes) + (centre).axes; \
    facing.axes = by * facing.axes; }

float is(float limb) {
    return float(pivot.w == limb);
}

void main() {
    point = position;
    facing = normal;
    bool left = pivot.x > 0.0;
    vec2 arm = (left ? arms.zw : arms.xy) * (is(ARM) + is(HAND)), leg = left ? legs.yw : legs.xz;
    float upper = float(pivot.w >= TORSO && pivot.w != LEG && pivot.w != FLOAT);
    BEND(yz, wrist, leg.y * is(HAND))
    BEND(xy, pivot, left ? arm.y : -arm.y)
    BEND(yz, pivot, -arm.x - leg.x * is(LEG) + trunk.z * is(HEAD) + trunk.w * is(TAIL))
    BEND(yz, vec3(0.0, waist, 0.0), trunk.x * upper)
    BEND(zx, vec3(0.0), trunk.y * upper)
    BEND(yz, vec3(0.0), -state.x)
    float bob = abs(fract(eye.w * 0.3 + pivot.x * 0.7 + pivot.y * 0.4) * 2.0 - 1.0);
    vec3 drift = vec3(pivot.x, pivot.y - waist, pivot.z) * state.w * (0.08 + 0.22 * fract(pivot.x * 7.3));
    point += is(FLOAT) * (drift + vec3(0.0, smoothstep(0.0, 1.0, bob) * (0.07 + state.w * 0.12), 0.0));
    BEND(zx, vec3(0.0), place.w)
    point = point * state.y + place.xyz;
    gl_Position = projection * vec4(point, 1.0);

    float front = clamp(-dot(facing, ahead.xyz), 0.0, 1.0), rim = (1.0 - front) * (1.0 - front);
    vec3 lamps = light.rgb * (1.3 + 0.7 * facing.y + 0.4 * front);
    vec3 lit = ambient(facing) + direct(facing) * light.a + lamps + 0.2 * front + 0.25 * rim * facing.y + 0.06;
    colour = mix(develop(paint, max(lit, 0.0)), vec3(1.0, 0.95, 0.85), state.z);
    colour = mix(colour, horizon.rgb, haze(place.xyz));
#ifdef VEIL
    float before = distance(focus.xz, eye.xz) - distance(place.xz, eye.xz);
    faded = 0.55 * smoothstep(0.0, 0.8, before) * (1.0 - smoothstep(2.0, 3.5, abs(sight(place.xyz).x)));
#endif
}
#else
void main() {
#ifdef VEIL
    if (dithered(faded)) discard;
#endif
    pixel = vec4(colour, 1.0);
}
#endif
