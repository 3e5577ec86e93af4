// Copies models and motion tables, stripped, with everything that they refer to.
#pragma once

#include "core/engine/dat/records.h"
#include "core/engine/dat/source.h"

#include <set>

namespace sweepscope::repro {

class ModelExtraction {
public:
    ModelExtraction(const dat::Source& from, dat::MemorySource& into) : from_(from), into_(into) {}

    /// A Setup, a GfxObj or a MotionTable. False if there is no such record.
    bool keep(DatId id);
    /// A MotionTable, with the animations that a mover plays too. Call it after keep(), which would leave them out.
    void keep_locomotion(DatId id) { keep_motion_table(id, true); }

private:
    /// As keep, but the copying is left for later: a chain of records can be longer than the stack is deep.
    bool want(DatId id);
    void keep_gfx_obj(DatId id);
    void keep_setup(DatId id);
    void keep_motion_table(DatId id, bool walks);
    bool keep_animation(DatId id, std::size_t frames);

    const dat::Source& from_;
    dat::MemorySource& into_;
    std::set<DatId> seen_;
    std::vector<DatId> pending_;
    std::map<DatId, std::size_t> frames_kept_;
};

} // namespace sweepscope::repro
