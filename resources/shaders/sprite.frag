in vec2 uv; // in texels

uniform sampler2D image;

out vec4 fragColor;

void main() {
    fragColor = texelFetch(image, ivec2(uv), 0);
}
