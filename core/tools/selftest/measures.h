// A measure looks at the dats as a fact's "check" says, and gives what it finds as a JSON object.
#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/engine/dat/folder.h"
#include "core/engine/world/world_view.h"
#include "core/formats/json/json_values.h"
#include "core/tools/selftest/facts.h"

namespace sweepscope::selftest {

using formats::JsonField;

struct Subject {
    const dat::Folder& folder;
    const World& world;
    /// Only for cancelling.
    Progress& progress;
};

/// Null if the folder has no such dat.
const dat::DatFile* file_of(const dat::Folder& folder, dat::Role role);

/// A message with each dat called by its role, since a path often holds the user's name.
std::string without_paths(const dat::Folder& folder, std::string message);

/// The dats do not have the thing that a fact is about.
class Absent : public Error {
public:
    explicit Absent(std::string_view thing) : Error(fmt::format("the dats lack {}", thing)) {}
};

template <class Record>
Record require_record(const Subject& subject, DatId id) {
    std::optional<Record> record = dat::load<Record>(subject.world.source(), id);
    if (!record) {
        throw Absent(fmt::format("{} {}", name_of(Record::record_type), id));
    }
    return std::move(*record);
}

/// The "cell" and "origin" of a check, turned to its "heading". With "onTerrain" it stands on the ground there.
Position read_start(WorldView& view, const JsonField& check);

Json measure_file(const Subject& subject, const JsonField& check);
Json measure_damage(const Subject& subject, const JsonField& check);
Json measure_totals(const Subject& subject, const JsonField& check);
Json measure_record(const Subject& subject, const JsonField& check);

Json measure_seams(const Subject& subject, const JsonField& check);
Json measure_landblocks(const Subject& subject, const JsonField& check);
Json measure_point(const Subject& subject, const JsonField& check);
Json measure_model(const Subject& subject, const JsonField& check);
Json measure_swing(const Subject& subject, const JsonField& check);

Json measure_standing(const Subject& subject, const JsonField& check);
Json measure_paces(const Subject& subject, const JsonField& check);
Json measure_doorways(const Subject& subject, const JsonField& check);
Json measure_drive(const Subject& subject, const JsonField& check);
Json measure_drops(const Subject& subject, const JsonField& check);

} // namespace sweepscope::selftest
