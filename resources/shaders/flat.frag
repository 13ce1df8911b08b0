// Compiled with one of SHEET, STROKE and PIXELS.
flat in vec4 colour;
#ifndef SHEET
in vec4 shape; // a stroke: pixels along and across it, its length, half its width.
               // Pixels: a texel, screen pixels to a texel, and the width of the grid's lines.
flat in float dashesPerPixel;
#endif
#ifdef PIXELS
uniform sampler2D pixels;
#endif

out vec4 result;

void main() {
#if defined(STROKE)
    float beyondEnd = max(max(-shape.x, shape.x - shape.z), 0.0);
    float coverage = clamp(shape.w + 0.5 - length(vec2(beyondEnd, shape.y)), 0.0, 1.0);
    result = colour * coverage * step(fract(max(shape.x, 0.0) * dashesPerPixel), 0.6);
#elif defined(PIXELS)
    vec2 fromCentre = abs(fract(shape.xy) - 0.5) * shape.z;
    float border = clamp(max(fromCentre.x, fromCentre.y) - 0.5 * (shape.z - shape.w) + 0.5, 0.0, 1.0);
    float centre = clamp(clamp(0.07 * shape.z, 0.8 * shape.w, 2.5 * shape.w) + 0.5 - length(fromCentre), 0.0, 1.0);
    result = mix(texelFetch(pixels, ivec2(shape.xy), 0), colour, shape.w > 0.0 ? max(0.16 * border, 0.5 * centre) : 0.0);
#else
    result = colour;
#endif
}
