// Finding things by the words of whoever builds a server's content: a wcid, a name, or a point of interest.
#pragma once

#include "core/tools/inspect/destination.h"

namespace sweepscope::inspect {

/// The weenies that "412", "wcid 412" or a part of a name can mean, ascending.
std::vector<formats::Wcid> find_weenies(const formats::WorldDatabase& database, std::string_view text);

/// The place that "@telepoi Holtburg" or "Holtburg" names, if there is one.
std::optional<Destination> find_point_of_interest(const formats::WorldDatabase& database, std::string_view text);

/// The instances of those weenies, less any that `level` has under such a name, and then where the weenies lead.
std::vector<Destination> find_in_content(const Level& level, std::string_view text, Progress& progress);

/// For each landblock, the names of the portals that lead into it.
std::map<LandblockId, std::set<std::string>> portal_names(const formats::WorldDatabase& database, Progress& progress);

} // namespace sweepscope::inspect
