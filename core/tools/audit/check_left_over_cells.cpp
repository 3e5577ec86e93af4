#include "core/model/surfaces/cell_geometry.h"
#include "core/tools/audit/checks.h"
#include "core/tools/audit/site.h"

namespace sweepscope::audit {

void check_left_over_cells(const Site& site, Findings& findings) {
    const std::vector<EnvCell>& rooms = site.block->env_cells;
    const auto first = std::ranges::find(rooms, true, &EnvCell::left_over);
    if (first == rooms.end()) {
        return;
    }
    const auto is_left_over = [&](CellId cell) {
        const EnvCell* room = site.block->find_env_cell(cell);
        return room != nullptr && room->left_over;
    };
    // A spawn that the server puts there is still a fault.
    std::erase_if(findings, [&](const Finding& finding) {
        const std::optional<ObjectRef>& object = finding.element.object;
        return object ? object->source == ObjectSource::Cell && is_left_over({object->owner})
                      : is_left_over(finding.cell);
    });
    const auto count = static_cast<std::size_t>(std::ranges::count(rooms, true, &EnvCell::left_over));
    findings.push_back({FindingKind::LeftOverCell, Severity::Note, first->id(), cell_bounds(*first).center(),
                        fmt::format("The landblock has {}, starting with {}. The game never loads such a cell: it is "
                                    "past the landblock's count of cells, and no other leads to it.",
                                    counted(count, "left-over cell"), first->id()),
                        Element::of(first->id())});
}

} // namespace sweepscope::audit
