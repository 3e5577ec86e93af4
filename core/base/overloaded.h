// Overloaded joins lambdas into one visitor for std::visit.
#pragma once

namespace sweepscope {

template <class... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};

template <class... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

} // namespace sweepscope
