#include <septet/engine/assets/texture.hpp>

namespace septet {

Texture::Texture(Image image) : image_(std::move(image)) {}

Texture::Texture(Image image, TextureOptions options) : image_(std::move(image)), options_(options) {}

Texture Texture::load(Assets& assets, const std::string& path) {
    return Texture(Image::load(assets, path));
}

const ITexture& Texture::on(IRenderer& renderer, bool smooth) const {
    if (const ITexture* picture = shown_on(renderer)) return *picture;
    smooth = smooth && !options_;
    Upload& upload = uploads_[smooth ? 1 : 0];
    if (upload.renderer != renderer.identity()) {
        upload.copy = smooth ? renderer.create_texture(image_.with_colors_bled(), {TextureFilter::mipmapped})
                             : renderer.create_texture(image_, options_.value_or(TextureOptions{}));
        upload.renderer = renderer.identity();
    }
    return *upload.copy;
}

void Texture::show(const std::shared_ptr<IRenderTarget>& picture, const IRenderer& renderer) const {
    shown_ = picture;
    shown_renderer_ = renderer.identity();
}

const ITexture* Texture::shown_on(const IRenderer& renderer) const {
    if (shown_renderer_ != renderer.identity()) return nullptr;
    const std::shared_ptr<const IRenderTarget> picture = shown_.lock();
    return picture ? &picture->color() : nullptr;
}

} // namespace septet
