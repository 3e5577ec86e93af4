// A Journal lets an interrupted audit go on where it stopped. It is JSON lines: what is being audited, and then each
// landblock's findings as soon as they are known. A last line that was cut short is dropped.
#pragma once

#include "core/tools/audit/audit.h"

#include <filesystem>
#include <fstream>
#include <set>

namespace sweepscope::audit {

class Journal {
public:
    /// Reads the file, or starts it. Throws Error, and leaves the file alone, if it is not a journal of this same
    /// audit, or if the world's files have changed since it was begun. A live database is refused.
    Journal(std::filesystem::path path, const OpenedWorld& world, std::span<const LandblockId> landblocks,
            const AuditSettings& settings);

    /// What earlier runs did.
    const std::set<LandblockId>& done() const { return done_; }
    const Findings& findings() const { return findings_; }

    void record(LandblockId landblock, const Findings& findings);

    /// For when the audit is complete and its results are safe, so that the next one starts afresh.
    void remove();

private:
    void read(std::string_view text);

    std::filesystem::path path_;
    std::ofstream file_;
    std::set<LandblockId> done_;
    Findings findings_;
};

} // namespace sweepscope::audit
