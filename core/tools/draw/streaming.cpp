#include "core/tools/draw/streaming.h"

#include "core/engine/dat/texture.h"
#include "core/engine/world/land_defs.h"

#include <algorithm>
#include <set>

namespace sweepscope::draw {
namespace {

int rings_between(LandblockId a, LandblockId b) {
    return std::max(std::abs(a.x() - b.x()), std::abs(a.y() - b.y()));
}

std::vector<LandblockId> nearest_first(LandblockId center, int radius) {
    std::vector<LandblockId> ids{center};
    for (int x = std::max(center.x() - radius, 0); x <= std::min(center.x() + radius, landblocks_per_side - 1); ++x) {
        for (int y = std::max(center.y() - radius, 0); y <= std::min(center.y() + radius, landblocks_per_side - 1);
             ++y) {
            if (LandblockId::at(x, y) != center) {
                ids.push_back(LandblockId::at(x, y));
            }
        }
    }
    std::ranges::stable_sort(ids, {}, [center](LandblockId id) { return length(block_offset(center, id)); });
    return ids;
}

} // namespace

MeshMemory memory_of(const Mesh& mesh) {
    MeshMemory memory;
    for (const Batch& batch : mesh.batches) {
        memory.vertex_bytes += 2 * batch.vertices.size() * sizeof(MeshVertex);
        for (const ImagePtr& image : {batch.material.texture, batch.material.weights}) {
            if (image) {
                memory.texture_bytes[image.get()] = image->rgba.size() * 7 / 3; // mipmaps add a third
            }
        }
    }
    return memory;
}

std::vector<LandblockId> StreamPlanner::plan(LandblockId center, int radius) {
    const int reach = radius > 0 ? radius + 1 : 0;
    std::erase_if(known_, [&](const auto& entry) { return rings_between(center, entry.first) > reach; });

    std::vector<LandblockId> wanted;
    std::set<const dat::Image*> counted;
    std::size_t total = 0;
    for (const LandblockId id : nearest_first(center, reach)) {
        const auto known = known_.find(id);
        if (known != known_.end()) {
            total += known->second.vertex_bytes;
            for (const auto& [image, bytes] : known->second.texture_bytes) {
                total += counted.insert(image).second ? bytes : 0;
            }
        }
        if (total > budget_ && !wanted.empty()) {
            break;
        }
        if (known != known_.end() || rings_between(center, id) <= radius) {
            wanted.push_back(id);
        }
    }
    return wanted;
}

} // namespace sweepscope::draw
