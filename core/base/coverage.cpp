#include "core/base/coverage.h"

#include <algorithm>

namespace sweepscope {
namespace {

std::string describe_gaps(GapKind kind, std::size_t count) {
    switch (kind) {
    case GapKind::UnreadFile:
        return counted(count, "file") + " not read";
    case GapKind::SkippedRecord:
        return counted(count, "record") + " skipped";
    case GapKind::Undecided:
        return counted(count, "result") + " undecided";
    case GapKind::Missing:
        return counted(count, "thing") + " missing from the world";
    }
    return {};
}

} // namespace

std::span<const Named<GapKind>> names_of(GapKind) {
    static constexpr Named<GapKind> names[] = {{GapKind::UnreadFile, "unread-file"},
                                               {GapKind::SkippedRecord, "skipped-record"},
                                               {GapKind::Undecided, "undecided"},
                                               {GapKind::Missing, "missing"}};
    return names;
}

void Coverage::add(GapKind kind, std::string message, std::size_t count) {
    Gap gap{kind, std::move(message)};
    if (count == 0 || std::ranges::find(gaps_, gap) != gaps_.end()) {
        return;
    }
    add_unlisted(kind, count);
    if (static_cast<std::size_t>(std::ranges::count(gaps_, kind, &Gap::kind)) < listed_limit) {
        gaps_.push_back(std::move(gap));
        gap_counts_.push_back(count);
    }
}

void Coverage::add_unlisted(GapKind kind, std::size_t count) {
    counts_[static_cast<std::size_t>(kind)] += count;
}

void Coverage::merge(const Coverage& other) {
    Counts unlisted = other.counts_;
    for (std::size_t i = 0; i < other.gaps_.size(); ++i) {
        add(other.gaps_[i].kind, other.gaps_[i].message, other.gap_counts_[i]);
        unlisted[static_cast<std::size_t>(other.gaps_[i].kind)] -= other.gap_counts_[i];
    }
    std::ranges::transform(counts_, unlisted, counts_.begin(), std::plus{});
}

std::string Coverage::summary() const {
    std::string text;
    for (const Named<GapKind>& kind : names_of(GapKind{})) {
        if (count(kind.value) > 0) {
            (text += text.empty() ? "" : ", ") += describe_gaps(kind.value, count(kind.value));
        }
    }
    return text;
}

Exit Coverage::exit_status(bool found_fault) const {
    if (count(GapKind::UnreadFile) > 0) {
        return Exit::BadInput;
    }
    return found_fault || !complete() ? Exit::Finding : Exit::Fine;
}

} // namespace sweepscope
