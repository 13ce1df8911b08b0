// Compiled with one of SHEET, STROKE and LABEL.
flat in vec4 colour;
#ifndef SHEET
in vec4 shape; // a stroke: pixels along and across it, its length, half its width. A label: a texel.
flat in float dashesPerPixel;
#endif
#ifdef LABEL
uniform sampler2D atlas;
#endif

out vec4 result;

void main() {
#if defined(STROKE)
    float beyondEnd = max(max(-shape.x, shape.x - shape.z), 0.0);
    float coverage = clamp(shape.w + 0.5 - length(vec2(beyondEnd, shape.y)), 0.0, 1.0);
    result = colour * coverage * step(fract(max(shape.x, 0.0) * dashesPerPixel), 0.6);
#elif defined(LABEL)
    result = texelFetch(atlas, ivec2(shape.xy), 0);
#else
    result = colour;
#endif
}
