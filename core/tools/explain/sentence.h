// A Sentence is plain text in which each piece of the level that is named is a link to it.
#pragma once

#include "core/engine/world/element.h"

#include <array>
#include <span>
#include <vector>

namespace sweepscope::explain {

class Sentence {
public:
    struct Span {
        std::string text;
        /// None for ordinary words.
        Element element;

        bool operator==(const Span&) const = default;
    };

    Sentence() = default;
    Sentence(std::string text, const Element& element = {});
    Sentence(const char* text) : Sentence(std::string(text)) {}

    const std::vector<Span>& spans() const { return spans_; }
    bool empty() const { return spans_.empty(); }
    std::string text() const;

    Sentence& operator+=(const Sentence& more);
    /// Adds a further sentence, after a space. An empty one adds nothing.
    Sentence& then(const Sentence& more);

    bool operator==(const Sentence&) const = default;

private:
    std::vector<Span> spans_;
};

Sentence fill(std::string_view pattern, std::span<const Sentence> parts);

/// `pattern` with each "{}" replaced by the next part.
template <class... Parts>
Sentence say(std::string_view pattern, const Parts&... parts) {
    const std::array<Sentence, sizeof...(Parts)> sentences{Sentence(parts)...};
    return fill(pattern, sentences);
}

/// "a", "a and b", "a, b and c".
Sentence listed(std::span<const Sentence> items);

} // namespace sweepscope::explain
