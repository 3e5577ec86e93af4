// The SelectTool selects what is clicked, and then what is behind it, and highlights whatever is selected.
#include "core/tools/draw/highlight.h"
#include "core/tools/draw/pick.h"
#include "widgets/model/document.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/serial_job.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/view/install.h"
#include "widgets/panels/view/level_view.h"
#include "widgets/viewport/viewport.h"

namespace sweepscope::ui {
namespace {

/// A click within this many pixels of the last is in the same place.
constexpr qreal same_place = 4;

class SelectTool : public ViewportTool {
public:
    SelectTool(Workspace& workspace, Viewport& viewport, LevelView& level)
        : workspace_(workspace), document_(workspace.document()), viewport_(viewport), level_(level),
          highlight_job_(workspace.jobs(), "view.selection") {
        viewport.add_fallback_tool(this);
        connect(&document_, &Document::trace_changed, this, &SelectTool::highlight);
        connect(&document_, &Document::selection_changed, this, [this] {
            highlight();
            level_.focus_on(document_.selection());
        });
    }

    bool click(const PointerEvent& event) override {
        if (event.button != Qt::LeftButton || !document_.run()) {
            return false;
        }
        auto next = std::ranges::find(stack_, document_.selection());
        const bool is_again = next != stack_.end() && viewport_.camera() == stack_camera_ &&
                              (event.position - stack_position_).manhattanLength() <= same_place;
        if (!is_again || ++next == stack_.end()) {
            stack_ = elements_under(event.ray);
            stack_position_ = event.position;
            stack_camera_ = viewport_.camera();
            next = stack_.begin();
        }
        const Element picked = stack_.empty() ? Element{} : *next;
        if (stack_.size() > 1) {
            workspace_.notify(to_qt(fmt::format("{} of {}: {}. Click again for what is behind it.",
                                                next - stack_.begin() + 1, stack_.size(), describe(picked))));
        }
        document_.select(picked);
        return true;
    }

    bool double_click(const PointerEvent& event) override {
        const std::vector<Element> under = elements_under(event.ray);
        if (under.empty() || !under.front().object || under.front().object->source != ObjectSource::Building) {
            return false;
        }
        viewport_.reveal(Element::of(*under.front().object));
        return true;
    }

private:
    std::vector<Element> elements_under(const Ray& ray) const {
        std::vector<Element> elements;
        for (const draw::Hit& hit : viewport_.pick(ray)) {
            // Nothing collides with a mover's own polygons, so it is selected whole.
            const ObjectId id = hit.element.object ? hit.element.object->id() : ObjectId{};
            const Element element = id && document_.state()->find_body(id) ? Element::of(id) : hit.element;
            if (std::ranges::find(elements, element) == elements.end()) {
                elements.push_back(element);
            }
        }
        return elements;
    }

    void highlight() {
        if (!document_.selection()) {
            highlight_job_.cancel();
            viewport_.clear_overlay("view.selection");
            return;
        }
        highlight_job_.request(
            [run = document_.run(), state = document_.state(), element = document_.selection()](Progress&) {
                WorldView view(run->world(), run->scenario().rules);
                const std::optional<draw::Whereabouts> where = draw::whereabouts(view, state->objects, element);
                draw::Overlay overlay{where ? where->cell.landblock() : LandblockId{}};
                draw::add_element(overlay, view, state->objects, element, {colors::selection, 0.3f, 2.5f});
                return overlay;
            },
            [this](draw::Overlay overlay) { viewport_.set_overlay("view.selection", std::move(overlay)); });
    }

    Workspace& workspace_;
    Document& document_;
    Viewport& viewport_;
    LevelView& level_;
    SerialJob highlight_job_;
    /// What the last click met. It is kept, since selecting a room opens it up and so changes what a ray meets.
    std::vector<Element> stack_;
    QPointF stack_position_;
    Camera stack_camera_;
};

} // namespace

void add_select_tool(Workspace& workspace, Viewport& viewport, LevelView& level) {
    workspace.add_feature<SelectTool>(workspace, viewport, level);
}

} // namespace sweepscope::ui
