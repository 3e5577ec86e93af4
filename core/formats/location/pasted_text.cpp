#include "core/formats/location/pasted_text.h"

#include "core/base/error.h"
#include "core/formats/location/location.h"

#include <algorithm>
#include <array>

namespace sweepscope::formats {

std::string plain_pasted_text(std::string_view text) {
    using Substitute = std::pair<std::string_view, std::string_view>;
    static constexpr std::array<Substitute, 9> substitutes{{{"\xE2\x88\x92", "-"},  // minus sign
                                                            {"\xE2\x80\x93", "-"},  // en dash
                                                            {"\xC2\xA0", " "},      // no-break space
                                                            {"\xE2\x80\xAF", " "},  // narrow no-break space
                                                            {"\xE2\x80\x8B", ""},   // zero-width space
                                                            {"\xEF\xBB\xBF", ""},   // byte-order mark
                                                            {"\xE2\x80\x9C", "\""}, // opening quote
                                                            {"\xE2\x80\x9D", "\""}, // closing quote
                                                            {"\xE2\x80\x99", "'"}}};
    if (text.size() > location_length_limit) {
        fail("a location is at most {} bytes long, and this text has {}", location_length_limit, text.size());
    }
    std::string plain;
    while (!text.empty()) {
        if (text.starts_with("\x1B[")) { // a terminal's colour code
            text.remove_prefix(std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1);
            continue;
        }
        Substitute next{text.substr(0, 1), text.substr(0, 1)};
        for (const Substitute& substitute : substitutes) {
            next = text.starts_with(substitute.first) ? substitute : next;
        }
        plain += next.second;
        text.remove_prefix(next.first.size());
    }
    return plain;
}

} // namespace sweepscope::formats
