// Compiled with SHADED for faces, and without it for lines and points.
in vec3 place;
flat in vec3 base;
#ifdef GHOST
in vec3 lowPlanes;
in vec3 highPlanes;
#endif

uniform vec4 colour;

out vec4 result;

void main() {
#ifdef SHADED
    // Lit in model space, so a face has one colour in every pane; and from both sides, so winding does not matter.
    vec3 normal = cross(dFdx(place) * 1e4, dFdy(place) * 1e4);
    normal *= inversesqrt(max(dot(normal, normal), 1e-30));
    float light = 0.55 + 0.42 * abs(dot(normal, vec3(0.36, 0.7, 0.62))) + 0.17 * abs(dot(normal, vec3(-0.45, 0.0, 0.89)));
    vec3 shade = base * min(light, 1.03);
#else
    vec3 shade = colour.rgb;
#endif
#ifdef GHOST
    vec3 nearest = min(lowPlanes, highPlanes);
    if (min(nearest.x, min(nearest.y, nearest.z)) >= 0.0) discard;
#endif
    result = vec4(shade, 1.0) * colour.a;
}
