// Fills the screen with a picture. It follows `cover.glsl`.

#ifdef FRAGMENT
uniform sampler2D picture;

void main() {
    pixel = texture(picture, spot);
}
#endif
