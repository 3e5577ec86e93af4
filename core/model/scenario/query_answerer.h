// A QueryAnswerer answers query lines about one world, on one thread. No answer depends on the lines before it.
#pragma once

#include "core/model/scenario/request_runner.h"

namespace sweepscope {

enum class QueryMode : std::uint8_t { Terrain, Shadows, Sweep, Trace, Place, Ticks };

std::span<const Named<QueryMode>> names_of(QueryMode);

inline constexpr std::size_t query_line_limit = 16U << 20;

class QueryAnswerer {
public:
    /// A query's "scene" names one of the world's scenes file. With none, it is the world's own scene.
    QueryAnswerer(const std::shared_ptr<const OpenedWorld>& world, const Rules& rules) : runner_(world, rules) {}

    /// Repeats the query's "name". A bad line is answered with {"name", "error"}: it never throws Error.
    formats::Json answer(QueryMode mode, std::string_view line);

    /// The query's scene, and the world SQL's spawns in and round `place`.
    std::shared_ptr<const DynamicObjects> objects_for(const formats::JsonField& query,
                                                      std::optional<LandblockId> place);

    Sweeper& sweeper() { return runner_.sweeper(); }

private:
    formats::Json answer(QueryMode mode, const formats::JsonField& query);
    formats::Json answer_request(const Request& request, const formats::JsonField& query, bool with_calls);
    formats::Json answer_shadows(const formats::JsonField& query);

    RequestRunner runner_;
};

} // namespace sweepscope
