#include "core/tools/inspect/model_search.h"

#include "core/base/error.h"
#include "core/engine/dat/records_object.h"
#include "core/engine/dat/source.h"
#include "core/formats/content/weenie_spawn.h"

#include <set>

namespace sweepscope::inspect {
namespace {

/// From the Setup alone, since loading the parts of thousands of them would take seconds.
std::string shape_of_model(const dat::Source& source, DatId id) {
    try {
        const auto setup = dat::load<dat::Setup>(source, id);
        if (!setup) {
            return source.contains(dat::Kind::Portal, id) ? "GfxObj" : "missing";
        }
        std::string kind = setup->spheres.empty() ? "no collision" : counted(setup->spheres.size(), "sphere");
        kind = setup->cylspheres.empty() ? kind : counted(setup->cylspheres.size(), "cylsphere");
        return fmt::format("{}, {}{}", setup->flags.has(dat::SetupFlag::HasPhysicsBsp) ? "BSP" : kind,
                           counted(setup->parts.size(), "part"), setup->default_motion_table ? ", animated" : "");
    } catch (const Error&) {
        return "damaged";
    }
}

void add_weenie_models(std::vector<ListedModel>& models, const formats::WorldDatabase& database, std::string_view word,
                       Progress& progress) {
    std::vector<formats::Wcid> wcids = database.weenies_named(word);
    wcids.resize(std::min(wcids.size(), listed_weenie_limit));
    for (const formats::Wcid wcid : wcids) {
        progress.advance();
        if (const auto weenie = database.weenie(wcid); weenie && formats::setup_of(*weenie)) {
            models.push_back({formats::setup_of(*weenie), fmt::format("{} (wcid {})", weenie->label(), wcid)});
        }
    }
}

} // namespace

std::vector<ListedModel> find_models(const World& world, const formats::WorldDatabase* database,
                                     std::vector<ListedModel> named, std::string_view text, Progress& progress) {
    const std::string lower = to_lower(trim(text));
    const std::vector<std::string_view> words = split(lower, ' ');
    std::vector<ListedModel> all = std::move(named);
    if (database != nullptr) {
        add_weenie_models(all, *database, std::ranges::max(words, {}, &std::string_view::size), progress);
    }
    const DatId typed{parse_hex(lower).value_or(0)};
    if (dat::type_of(dat::Kind::Portal, typed) == dat::RecordType::GfxObj) {
        all.push_back({typed});
    }
    for (const DatId id : dat::ids_of(world.source(), dat::RecordType::Setup)) {
        all.push_back({id});
    }

    std::vector<ListedModel> found;
    std::set<std::pair<DatId, std::string>> seen;
    for (ListedModel& model : all) {
        progress.advance();
        model.shape = shape_of_model(world.source(), model.id);
        const std::string whole = to_lower(fmt::format("{} {} {}", model.id, model.name, model.shape));
        if (std::ranges::all_of(words,
                                [&whole](std::string_view word) { return whole.find(word) != std::string::npos; }) &&
            seen.emplace(model.id, model.name).second) {
            found.push_back(std::move(model));
        }
    }
    return found;
}

} // namespace sweepscope::inspect
