#include "core/engine/dat/jpeg.h"

#include "core/base/error.h"

#include <array>
#include <csetjmp>
#include <cstdio>

// jpeglib.h relies on the declarations of <cstdio>.
#include <jpeglib.h>

namespace sweepscope::dat {
namespace {

/// libjpeg reports an error by calling a function that must not return, and exceptions cannot cross its C frames.
/// So that function jumps, and everything with a destructor lives here, outside the frame that is jumped to.
class JpegDecoder {
public:
    JpegDecoder() {
        state_.err = jpeg_std_error(&errors_);
        state_.client_data = this;
        errors_.error_exit = give_up;
        errors_.emit_message = [](j_common_ptr state, int level) {
            if (level < 0 && ++state->err->num_warnings > max_warnings) {
                give_up(state);
            }
        };
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&state_); }

    Image decode(std::string_view file) {
        if (setjmp(escape_) != 0) {
            fail("the JPEG is damaged: {}", message_.data());
        }
        jpeg_create_decompress(&state_);
        jpeg_mem_src(&state_, reinterpret_cast<const unsigned char*>(file.data()),
                     static_cast<std::uint32_t>(file.size()));
        jpeg_read_header(&state_, TRUE);
        image_ = blank_image(state_.image_width, state_.image_height);
        state_.out_color_space = JCS_EXT_RGBA;
        jpeg_start_decompress(&state_);
        while (state_.output_scanline < state_.output_height) {
            JSAMPROW row = &image_.rgba[std::size_t{state_.output_scanline} * state_.output_width * 4];
            jpeg_read_scanlines(&state_, &row, 1);
        }
        return std::move(image_);
    }

private:
    static constexpr long max_warnings = 16;

    [[noreturn]] static void give_up(j_common_ptr state) {
        auto* self = static_cast<JpegDecoder*>(state->client_data);
        state->err->format_message(state, self->message_.data());
        std::longjmp(self->escape_, 1);
    }

    jpeg_decompress_struct state_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf escape_{};
    std::array<char, JMSG_LENGTH_MAX> message_{};
    Image image_;
};

} // namespace

Image decode_jpeg(std::string_view file) {
    return JpegDecoder().decode(file);
}

} // namespace sweepscope::dat
