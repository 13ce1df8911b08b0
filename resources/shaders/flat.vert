// Everything that is already on the screen: sheets, strokes and pixels.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint; // premultiplied
layout(location = 2) in vec4 form;
layout(location = 3) in float dash;

flat out vec4 colour;
#ifndef SHEET
out vec4 shape;
flat out float dashesPerPixel;
#endif

void main() {
    gl_Position = vec4(position, 1.0);
    colour = paint;
#ifndef SHEET
    shape = form;
    dashesPerPixel = dash;
#endif
}
