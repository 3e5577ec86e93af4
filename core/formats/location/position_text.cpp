#include "core/base/error.h"
#include "core/formats/location/location.h"
#include "core/formats/location/pasted_text.h"

#include <algorithm>
#include <vector>

namespace sweepscope::formats {
namespace {

constexpr float origin_limit = 1e5f;
constexpr std::size_t origin_numbers = 3;
constexpr std::size_t frame_numbers = 7;

struct PastedWord {
    std::string text;
    bool opens_bracket = false;
};

/// Adds one run of characters. A lone comma in it is a decimal comma, as a server prints under a German locale.
void add_words(std::vector<PastedWord>& words, std::string_view run, bool opens_bracket) {
    run = run.substr(0, run.find_last_not_of(".,") + 1);
    run.remove_prefix(std::min(run.find_first_not_of(','), run.size()));
    const bool decimal_comma = std::ranges::count(run, ',') == 1 && run.find_first_of(".xX") == std::string_view::npos;
    if (decimal_comma) {
        words.push_back({std::string(run), opens_bracket});
        std::ranges::replace(words.back().text, ',', '.');
        return;
    }
    for (const std::string_view piece : split(run, ',')) {
        if (!piece.empty()) {
            words.push_back({std::string(piece), std::exchange(opens_bracket, false)});
        }
    }
}

std::vector<PastedWord> pasted_words(std::string_view text) {
    constexpr std::string_view separators = " \t\r\n[](){}<>;:=|\"'`!?*/\\";
    std::vector<PastedWord> words;
    bool opens_bracket = false;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of(separators), text.size());
        if (length == 0) {
            opens_bracket = opens_bracket || text.front() == '[';
        } else {
            add_words(words, text.substr(0, length), std::exchange(opens_bracket, false));
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return words;
}

/// Without "0x", eight digits are hex as @teleloc takes them, and more are decimal as a database shows them.
std::optional<CellId> cell_of_word(std::string_view word, bool after_command) {
    const bool prefixed = word.starts_with("0x") || word.starts_with("0X");
    if (prefixed || word.size() == 8 || (after_command && word.size() < 8)) {
        const auto value = parse_hex(word);
        return value ? std::optional(CellId{*value}) : std::nullopt;
    }
    const auto value = word.size() > 8 ? parse_integer(word) : std::nullopt;
    if (!value || *value <= 0 || *value > UINT32_MAX) {
        return std::nullopt;
    }
    return CellId{static_cast<std::uint32_t>(*value)};
}

struct StatedPosition {
    CellId cell;
    std::vector<float> numbers;
    bool bracketed = false;

    /// In a log line, an id and three numbers can also be a guid and its counts.
    int likelihood() const { return (bracketed ? 2 : 0) + (cell.is_valid() ? 1 : 0); }
};

std::optional<StatedPosition> stated_at(std::span<const PastedWord> words, std::size_t at) {
    const bool after_command = at > 0 && to_lower(words[at - 1].text).ends_with("teleloc");
    const auto cell = cell_of_word(words[at].text, after_command);
    if (!cell) {
        return std::nullopt;
    }
    StatedPosition stated{.cell = *cell};
    for (const PastedWord& word : words.subspan(at + 1)) {
        const auto number = parse_float(word.text);
        if (!number || stated.numbers.size() == frame_numbers) {
            break;
        }
        stated.numbers.push_back(*number);
    }
    if (stated.numbers.size() < origin_numbers) {
        return std::nullopt;
    }
    stated.bracketed = words[at + 1].opens_bracket;
    return stated;
}

std::optional<StatedPosition> find_stated(std::string_view text) {
    const std::vector<PastedWord> words = pasted_words(plain_pasted_text(text));
    std::optional<StatedPosition> best;
    for (std::size_t at = 0; at < words.size(); ++at) {
        auto stated = stated_at(words, at);
        if (stated && (!best || stated->likelihood() > best->likelihood())) {
            best = std::move(stated);
        }
    }
    return best;
}

Quat stated_rotation(std::span<const float> numbers) {
    if (numbers.size() < frame_numbers) {
        return no_rotation;
    }
    const Quat rotation(numbers[3], numbers[4], numbers[5], numbers[6]);
    const float size = glm::length(rotation);
    if (size < epsilon || !std::isfinite(size)) {
        fail("{} {} {} {} is not a rotation: no turn is 1 0 0 0", rotation.w, rotation.x, rotation.y, rotation.z);
    }
    return rotation / size;
}

Position checked_position(const StatedPosition& stated) {
    const Vec3 origin(stated.numbers[0], stated.numbers[1], stated.numbers[2]);
    if (!(length(origin) <= origin_limit)) {
        fail("the origin {} {} {} is outside the world", origin.x, origin.y, origin.z);
    }
    const Frame frame(origin, stated_rotation(stated.numbers));
    if (stated.cell.is_land_cell() || stated.cell.is_env_cell()) {
        return {stated.cell, frame};
    }
    if (stated.cell.number() != 0 && !stated.cell.is_valid()) {
        fail("{} is not a cell: its last four digits must be 0001 to 0040, or 0100 to FFFD", stated.cell);
    }
    const auto outdoors = adjust_to_outside({CellId::in(stated.cell.landblock(), 1), frame});
    if (!outdoors) {
        fail("the origin {} of {} is off the map", format_vector(origin), stated.cell);
    }
    return *outdoors;
}

} // namespace

std::optional<Position> find_position(std::string_view text) {
    const auto stated = find_stated(text);
    return stated ? std::optional(checked_position(*stated)) : std::nullopt;
}

Position parse_position(std::string_view text) {
    const auto stated = find_stated(text);
    if (!stated) {
        fail("{} is not a position: write 0xCELL [x y z], and then qw qx qy qz if it is turned", excerpt(trim(text)));
    }
    if (stated->numbers.size() != origin_numbers && stated->numbers.size() != frame_numbers) {
        fail("the rotation in {} needs four numbers: qw qx qy qz", excerpt(trim(text)));
    }
    return checked_position(*stated);
}

} // namespace sweepscope::formats
