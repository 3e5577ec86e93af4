#include "core/engine/dat/source.h"

#include "core/base/error.h"

#include <algorithm>
#include <iterator>

namespace sweepscope::dat {

void refuse_absent(const Source& source, RecordType type, DatId id) {
    if (source.contains(kind_of(type), id)) {
        fail("{} is not the id of a {}", id, name_of(type));
    }
    fail("{} {} is not in {}", name_of(type), id, source.name(kind_of(type), id));
}

std::vector<DatId> ids_of(const Source& source, RecordType type) {
    const Kind kind = kind_of(type);
    std::vector<DatId> ids = source.ids(kind, {0}, {0xFFFFFFFF});
    std::erase_if(ids, [&](DatId id) { return type_of(kind, id) != type; });
    ids.shrink_to_fit();
    return ids;
}

std::vector<CellId> env_cells_of(const Source& source, LandblockId landblock) {
    std::vector<CellId> cells;
    for (const DatId id : source.ids(Kind::Cell, CellId::in(landblock, CellId::first_env_cell).record(),
                                     CellId::in(landblock, CellId::last_env_cell).record())) {
        cells.push_back({id.value});
    }
    return cells;
}

std::optional<std::string> MemorySource::read(Kind kind, DatId id) const {
    const auto found = records_.find({kind, id});
    return found == records_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<DatId> MemorySource::ids(Kind kind, DatId first, DatId last) const {
    std::vector<DatId> found;
    const RecordKey end{kind, last};
    for (auto entry = records_.lower_bound({kind, first}); entry != records_.end() && entry->first <= end; ++entry) {
        found.push_back(entry->first.id);
    }
    return found;
}

std::vector<DatId> LayeredSource::ids(Kind kind, DatId first, DatId last) const {
    std::vector<DatId> found;
    std::ranges::set_union(top_->ids(kind, first, last), base_->ids(kind, first, last), std::back_inserter(found));
    return found;
}

} // namespace sweepscope::dat
