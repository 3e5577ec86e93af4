#include "core/tools/inspect/content_search.h"

#include "core/base/lookup.h"
#include "core/base/text.h"
#include "core/formats/content/weenie_spawn.h"

#include <algorithm>

namespace sweepscope::inspect {
namespace {

/// In lower case.
std::string without_first_word(std::string_view text, std::initializer_list<std::string_view> words) {
    const std::string lower = to_lower(trim(text));
    const auto* word = find_where(words, [&lower](std::string_view start) { return lower.starts_with(start); });
    return std::string(trim(std::string_view(lower).substr(word ? word->size() : 0)));
}

Destination where_it_leads(const formats::Weenie& weenie, std::string label) {
    const Position position = formats::stated_position(*weenie.destination);
    return {Element::of(position.cell), position, std::move(label)};
}

} // namespace

std::vector<formats::Wcid> find_weenies(const formats::WorldDatabase& database, std::string_view text) {
    const auto wcid = parse_integer(without_first_word(text, {"wcid"}));
    if (wcid && *wcid >= 0 && *wcid <= UINT32_MAX) {
        return {static_cast<formats::Wcid>(*wcid)};
    }
    return database.weenies_named(trim(text));
}

std::optional<Destination> find_point_of_interest(const formats::WorldDatabase& database, std::string_view text) {
    const std::map<std::string, formats::Wcid> points = database.points_of_interest();
    const auto point = points.find(without_first_word(text, {"@telepoi ", "/telepoi ", "telepoi "}));
    const auto weenie = point == points.end() ? nullptr : database.weenie(point->second);
    return weenie && weenie->destination ? std::optional(where_it_leads(*weenie, "@telepoi " + point->first))
                                         : std::nullopt;
}

std::vector<Destination> find_in_content(const Level& level, std::string_view text, Progress& progress) {
    const formats::WorldDatabase& database = *level.database;
    const std::vector<formats::Wcid> wcids = find_weenies(database, text);
    std::vector<Destination> found;
    if (wcids.empty()) {
        return found;
    }
    const auto is_found_by_name = [&, lower = to_lower(text)](ObjectId guid) {
        return level.objects->find(guid) && to_lower(level.name_of(guid)).find(lower) != std::string::npos;
    };
    for (const formats::Instance& row : database.all_rows(progress).instances) {
        if (std::ranges::binary_search(wcids, row.wcid) && row.variation == database.layer() &&
            !is_found_by_name(row.guid) && found.size() < destination_limit) {
            const Spawn spawn = formats::make_spawn(row, database.weenie(row.wcid).get());
            found.push_back({Element::of(row.guid), spawn.position, fmt::format("{} {}", spawn.name, row.guid)});
        }
    }
    for (const formats::Wcid wcid : wcids) {
        if (const auto weenie = database.weenie(wcid); weenie && weenie->destination) {
            found.push_back(where_it_leads(*weenie, "Destination of " + weenie->label()));
        }
    }
    return found;
}

std::map<LandblockId, std::set<std::string>> portal_names(const formats::WorldDatabase& database, Progress& progress) {
    std::map<LandblockId, std::set<std::string>> names;
    for (const auto& weenie : database.all_weenies(progress)) {
        if (weenie->destination) {
            names[weenie->destination->cell.landblock()].insert(weenie->label());
        }
    }
    return names;
}

} // namespace sweepscope::inspect
