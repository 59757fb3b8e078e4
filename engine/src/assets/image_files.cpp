// Image files, through the stb libraries.

#define STBI_NO_STDIO
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_FAILURE_USERMSG
#define STBI_WRITE_NO_STDIO

// Static, so that a game may have its own copy.
#define STB_IMAGE_STATIC
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>

#include <septet/engine/assets/image.hpp>
#include <septet/engine/base/error.hpp>

#include "assets/image_orientation.hpp"

#include <fmt/format.h>

#include <climits>
#include <cstring>
#include <memory>

namespace septet {

Image Image::decode(std::string_view bytes, std::string_view file, Exif exif) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
    glm::ivec2 size(0);
    int channels = 0;
    try {
        if (stbi_info_from_memory(data, length, &size.x, &size.y, &channels) == 0) {
            throw Error("it is not a PNG, JPEG, BMP or GIF image, or its header is damaged");
        }
        size.y = size.y == INT_MIN ? INT_MAX : std::abs(size.y); // negative in a BMP whose rows run from the top
        check_size(size);
        std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
            stbi_load_from_memory(data, length, &size.x, &size.y, &channels, 4), stbi_image_free);
        if (!decoded) {
            const char* reason = stbi_failure_reason();
            if (reason != nullptr && std::string_view(reason) == "Out of memory") throw std::bad_alloc();
            throw Error(
                fmt::format("the image is damaged or cut short ({})", reason == nullptr ? "no more is known" : reason));
        }
        Image image(size);
        std::memcpy(static_cast<void*>(image.pixels_.data()), decoded.get(), image.pixels().size_bytes());
        decoded.reset();
        return exif == Exif::apply ? detail::upright(std::move(image), bytes) : std::move(image);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file, error.what()));
    } catch (const std::bad_alloc&) {
        throw Error(fmt::format("{}: there is not enough memory to read it", file));
    }
}

std::string Image::to_png() const {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    if (pixels_.empty() || stbi_write_png_to_func(append, &bytes, size_.x, size_.y, 4, pixels_.data(), 0) == 0) {
        throw Error(fmt::format("an image of {} x {} cannot be written as a PNG", size_.x, size_.y));
    }
    return bytes;
}

} // namespace septet
