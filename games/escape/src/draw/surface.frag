// Light is added up in squared colour, which is close enough to linear.
uniform sampler2D picture;
in vec3 pos;
in vec3 nor;
in vec2 uvs;
in vec4 col;
layout(location = 0) out vec4 shade;

#if LIT
// Each lamp's position, and whether it is on.
uniform vec4 lamps[2];
uniform vec3 sunward;
uniform mat4 shadowViews[3];
uniform highp sampler2DShadow westShadow, eastShadow, sunShadow;

float unshadowed(highp sampler2DShadow map, mat4 view, vec3 normal) {
    vec4 seen = view * vec4(pos + normal * 0.02, 1.0);
    vec3 at = seen.xyz / seen.w;
    vec2 offCentre = abs(at.xy - 0.5);
    return max(offCentre.x, offCentre.y) < 0.5 && seen.w > 0.0 ? texture(map, at) : 1.0;
}

float lamplight(vec4 lamp, vec3 normal) {
    vec3 toLamp = lamp.xyz - pos;
    float squared = dot(toLamp, toLamp);
    toLamp *= inversesqrt(squared);
    return lamp.w * max(dot(normal, toLamp), 0.0) * sqrt(max(toLamp.y, 0.0)) / (1.0 + 0.055 * squared);
}

vec3 light() {
    vec3 normal = normalize(nor);
    float lamp = lamplight(lamps[0], normal) * unshadowed(westShadow, shadowViews[0], normal)
        + lamplight(lamps[1], normal) * unshadowed(eastShadow, shadowViews[1], normal);
    // Above the window, sunlight could only be a leak at the ceiling's edge.
    float sun = step(pos.y, 2.9) * max(dot(normal, sunward), 0.0) * unshadowed(sunShadow, shadowViews[2], normal);

    // What bounces about: from the nearer lamp, and from the window. Less reaches the room's corners.
    float lampBounce = mix(lamps[0].w, lamps[1].w, smoothstep(-4.0, 4.0, pos.x) * 0.8 + 0.1);
    vec3 bounce = vec3(0.38, 0.32, 0.24) * lampBounce * (0.98 - 0.3 * normal.y + 0.08 * normal.x)
        + vec3(0.09, 0.11, 0.15) * (1.0 - 0.35 * normal.z - 0.07 * pos.z);
    vec3 toWalls = vec3(5.0, 1.75, 4.0) - abs(pos - vec3(0.0, 1.75, 0.0));
    vec3 nearness = (1.0 - smoothstep(0.0, 0.7, toWalls)) * (1.0 - abs(normal));
    return bounce * (1.0 - 0.3 * (nearness.x + nearness.y + nearness.z))
        + lamp * vec3(0.86, 0.78, 0.64) + sun * vec3(1.5, 1.3, 0.95);
}
#endif

void main() {
    vec3 painted = texture(picture, uvs).rgb;
    vec3 colour = painted * painted * col.rgb;
#if LIT
    colour *= light();
    colour *= 1.2 / (1.0 + 0.25 * colour);
#endif
    vec3 highlighted = colour * vec3(1.25, 1.15, 0.85) + vec3(0.09, 0.06, 0.0);
    shade = vec4(sqrt(mix(highlighted, colour, col.a)), 1.0);
}
