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

struct DatsUnderTest {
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
Record require_record(const DatsUnderTest& dats, DatId id) {
    std::optional<Record> record = dat::load<Record>(dats.world.source(), id);
    if (!record) {
        throw Absent(fmt::format("{} {}", name_of(Record::record_type), id));
    }
    return std::move(*record);
}

/// The "cell" and "origin" of a check, turned to its "heading". With "onTerrain" it stands on the ground there.
Position read_start(WorldView& view, const JsonField& check);

Json measure_file(const DatsUnderTest& dats, const JsonField& check);
Json measure_damage(const DatsUnderTest& dats, const JsonField& check);
Json measure_totals(const DatsUnderTest& dats, const JsonField& check);
Json measure_record(const DatsUnderTest& dats, const JsonField& check);

Json measure_seams(const DatsUnderTest& dats, const JsonField& check);
Json measure_landblocks(const DatsUnderTest& dats, const JsonField& check);
Json measure_point(const DatsUnderTest& dats, const JsonField& check);
Json measure_model(const DatsUnderTest& dats, const JsonField& check);
Json measure_swing(const DatsUnderTest& dats, const JsonField& check);

Json measure_standing(const DatsUnderTest& dats, const JsonField& check);
Json measure_paces(const DatsUnderTest& dats, const JsonField& check);
Json measure_doorways(const DatsUnderTest& dats, const JsonField& check);
Json measure_drive(const DatsUnderTest& dats, const JsonField& check);
Json measure_drops(const DatsUnderTest& dats, const JsonField& check);

} // namespace sweepscope::selftest
