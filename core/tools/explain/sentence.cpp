#include "core/tools/explain/sentence.h"

namespace sweepscope::explain {

Sentence::Sentence(std::string text, const Element& element) {
    if (!text.empty()) {
        spans_.push_back({std::move(text), element});
    }
}

std::string Sentence::text() const {
    std::string whole;
    for (const Span& span : spans_) {
        whole += span.text;
    }
    return whole;
}

Sentence& Sentence::operator+=(const Sentence& more) {
    for (const Span& span : more.spans_) {
        if (!span.element && !empty() && !spans_.back().element) {
            spans_.back().text += span.text;
        } else {
            spans_.push_back(span);
        }
    }
    return *this;
}

Sentence& Sentence::then(const Sentence& more) {
    if (!empty() && !more.empty()) {
        *this += " ";
    }
    return *this += more;
}

Sentence fill(std::string_view pattern, std::span<const Sentence> parts) {
    constexpr std::string_view blank = "{}";
    Sentence sentence;
    for (const Sentence& part : parts) {
        const std::size_t at = pattern.find(blank);
        if (at == std::string_view::npos) {
            break;
        }
        sentence += std::string(pattern.substr(0, at));
        sentence += part;
        pattern.remove_prefix(at + blank.size());
    }
    return sentence += std::string(pattern);
}

Sentence listed(std::span<const Sentence> items) {
    Sentence list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            list += i + 1 == items.size() ? " and " : ", ";
        }
        list += items[i];
    }
    return list;
}

} // namespace sweepscope::explain
