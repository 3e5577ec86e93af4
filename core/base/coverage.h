// A Coverage lists what a command did not read or could not check. It decides the exit status of every command that
// gives a verdict, so that 0 always means that everything was read and checked.
#pragma once

#include "core/base/names.h"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace sweepscope {

enum class Exit : std::uint8_t {
    Fine = 0,
    Finding = 1,  // a difference, a failed expectation, damage, or something that was not checked
    BadInput = 2, // or bad usage; throwing Error gives this too
};

enum class GapKind : std::uint8_t {
    UnreadFile,    // none of it was used
    SkippedRecord, // a record, line or row that could not be used
    Undecided,     // it was read, but there is no telling whether it is right
    Missing,       // the world lacks something that a result depends on
};
std::span<const Named<GapKind>> names_of(GapKind);

struct Gap {
    GapKind kind = GapKind::SkippedRecord;
    /// Names the file and the place, or the thing, and the cause.
    std::string message;

    bool operator==(const Gap&) const = default;
};

class Coverage {
public:
    /// Gaps of one kind beyond this many are counted, but their messages are not kept.
    static constexpr std::size_t listed_limit = 100;

    /// `count` is how many things the message stands for. A message that is already listed is not counted again.
    void add(GapKind kind, std::string message, std::size_t count = 1);
    /// For gaps that are described somewhere else, such as beside each record.
    void add_unlisted(GapKind kind, std::size_t count);
    void merge(const Coverage& other);

    bool complete() const { return counts_ == Counts{}; }
    std::size_t count(GapKind kind) const { return counts_[static_cast<std::size_t>(kind)]; }
    /// Files and records together.
    std::size_t skipped() const { return count(GapKind::UnreadFile) + count(GapKind::SkippedRecord); }
    std::span<const Gap> gaps() const { return gaps_; }

    /// "1 file not read, 2 records skipped", or nothing if it is complete.
    std::string summary() const;

    /// `found_fault` says whether what was checked holds a difference, a failure or an error.
    Exit exit_status(bool found_fault) const;

    bool operator==(const Coverage&) const = default;

private:
    using Counts = std::array<std::size_t, 4>;

    Counts counts_{};
    std::vector<Gap> gaps_;
    std::vector<std::size_t> gap_counts_; // how many things each of gaps_ stands for
};

} // namespace sweepscope
