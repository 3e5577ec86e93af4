#include "core/tools/captures/filter.h"

#include <algorithm>

namespace sweepscope::captures {
namespace {

using EntryTest = std::function<bool(const Entry&)>;

EntryTest word_test(const std::string& word) {
    if (const auto id = word.starts_with("0x") ? parse_hex(word) : std::nullopt) {
        return [id = *id](const Entry& entry) {
            const LandblockId landblock = entry.cell.landblock();
            return id == entry.mover.value || id == entry.cell.value || id == landblock.value ||
                   id == landblock.terrain_record().value;
        };
    }
    const std::size_t dash = word.find_first_of("-:");
    const auto first = parse_integer(word.substr(0, dash));
    if (first && dash == word.size() - 1) {
        return [first](const Entry& entry) { return entry.tick >= *first; };
    }
    if (const auto last = dash == std::string::npos ? first : parse_integer(word.substr(dash + 1)); first && last) {
        return [first, last](const Entry& entry) { return *first <= entry.tick && entry.tick <= *last; };
    }
    return [word](const Entry& entry) { return to_lower(entry.name).find(word) != std::string::npos; };
}

} // namespace

std::vector<std::size_t> filter_records(const Listing& listing, std::span<const RecordCheck> checks,
                                        const Filter& filter) {
    std::vector<EntryTest> tests;
    for (const std::string_view word : split(filter.text, ' ')) {
        if (!word.empty()) {
            tests.push_back(word_test(to_lower(word)));
        }
    }
    std::vector<std::size_t> passed;
    for (std::size_t index = 0; index < checks.size(); ++index) {
        const Entry& entry = listing.entries[index];
        const bool differs = checks[index].agreement == Agreement::Differs;
        if ((differs || !filter.only_differing) && (entry.stuck() || !filter.only_stuck) &&
            (filter.among ? std::ranges::binary_search(*filter.among, index) : !entry.still || filter.with_still) &&
            std::ranges::all_of(tests, [&entry](const EntryTest& test) { return test(entry); })) {
            passed.push_back(index);
        }
    }
    return passed;
}

} // namespace sweepscope::captures
