#include <septet/engine/assets/texture.hpp>

#include <septet/engine/assets/assets.hpp>

namespace septet {

Texture::Texture(Image image) : image_(std::move(image)) {}

Texture::Texture(Image image, TextureOptions options) : image_(std::move(image)), options_(options) {}

Texture::Texture(FloatImage light) : image_(light.clipped()), hdr_(std::move(light)) {}

Texture Texture::load(Assets& assets, const std::string& path) {
    const std::string bytes = assets.files().read(path);
    if (FloatImage::is_radiance(bytes)) return Texture(FloatImage::decode(bytes, path));
    return Texture(Image::decode(bytes, path));
}

const ITexture& Texture::on(IRenderer& renderer, bool smooth) const {
    if (const ITexture* picture = shown_on(renderer)) return *picture;
    smooth = smooth && !options_;
    Upload& upload = uploads_[smooth ? 1 : 0];
    if (upload.renderer != renderer.identity()) {
        const auto beside = ArenaScope::beside(this);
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
