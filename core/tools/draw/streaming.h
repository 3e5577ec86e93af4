// A StreamPlanner decides which landblocks are on show: the nearest ones, as many as a memory budget allows.
#pragma once

#include "core/tools/draw/mesh.h"

#include <map>

namespace sweepscope::draw {

/// The memory that showing a mesh takes, in this process and on the graphics card.
struct MeshMemory {
    std::size_t vertex_bytes = 0;
    /// Landblocks share textures, so they are listed rather than summed.
    std::map<const dat::Image*, std::size_t> texture_bytes;
};

MeshMemory memory_of(const Mesh& mesh);

class StreamPlanner {
public:
    static constexpr std::size_t default_budget = std::size_t{320} << 20;

    explicit StreamPlanner(std::size_t budget = default_budget) : budget_(budget) {}

    /// Notes what a landblock took when it was loaded.
    void record(LandblockId id, MeshMemory memory) { known_[id] = std::move(memory); }
    void forget_all() { known_.clear(); }

    /// Nearest first: those within `radius` of `center`, and those one further out that have been loaded before, so
    /// that going to and fro over a border loads nothing. The centre is always there, whatever it takes.
    std::vector<LandblockId> plan(LandblockId center, int radius);

private:
    std::size_t budget_;
    /// It outlasts a landblock that did not fit, which is therefore not loaded and dropped over and over.
    std::map<LandblockId, MeshMemory> known_;
};

} // namespace sweepscope::draw
