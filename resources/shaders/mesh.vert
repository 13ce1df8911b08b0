// Compiled with CLIPPED (only what the view volume keeps), GHOST (only what it rejects) or neither.
layout(location = 0) in vec3 local; // model space, centred and scaled so that floats lose nothing
layout(location = 1) in vec4 tint;  // a tone and its weight

uniform mat4 glFromLocal;
uniform vec4 planes[6]; // of the view volume, in local coordinates
uniform vec4 colour;

out vec3 place;
flat out vec3 base;
#ifdef GHOST
out vec3 lowPlanes;
out vec3 highPlanes;
#endif

void main() {
    vec4 point = vec4(local, 1.0);
    gl_Position = glFromLocal * point;
    place = local;
    base = mix(colour.rgb, tint.rgb, tint.a);
#ifdef CLIPPED
    gl_ClipDistance[0] = dot(planes[0], point);
    gl_ClipDistance[1] = dot(planes[1], point);
    gl_ClipDistance[2] = dot(planes[2], point);
    gl_ClipDistance[3] = dot(planes[3], point);
    gl_ClipDistance[4] = dot(planes[4], point);
    gl_ClipDistance[5] = dot(planes[5], point);
#endif
#ifdef GHOST
    lowPlanes = vec3(dot(planes[0], point), dot(planes[1], point), dot(planes[2], point));
    highPlanes = vec3(dot(planes[3], point), dot(planes[4], point), dot(planes[5], point));
#endif
}
