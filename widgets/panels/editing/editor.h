// A ScenarioItem names one piece of a scenario. The Editor holds the one that is being edited, and keeps it in step
// with the selection.
#pragma once

#include "core/base/ids.h"

#include <QObject>

namespace sweepscope::ui {

class Document;
class Workspace;

enum class ItemKind : std::uint8_t { Scenario, Actor, Input, Expectation };

struct ScenarioItem {
    ItemKind kind = ItemKind::Scenario;
    /// A mover's, probe's or spawn's id, or the place of an input or an expectation in its list.
    std::uint32_t key = 0;

    static ScenarioItem of(ObjectId actor) { return {ItemKind::Actor, actor.value}; }
    static ScenarioItem at(ItemKind kind, std::size_t index) { return {kind, static_cast<std::uint32_t>(index)}; }

    /// 0 unless it is an actor.
    ObjectId actor() const { return {kind == ItemKind::Actor ? key : 0}; }
    auto operator<=>(const ScenarioItem&) const = default;
};

class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(Workspace& workspace);

    const ScenarioItem& item() const { return item_; }
    /// An actor is selected too, and a mover or a probe takes the cursor.
    void choose(const ScenarioItem& item);

signals:
    void item_changed();

private:
    void set_item(const ScenarioItem& item);
    void drop_if_gone();

    Document& document_;
    ScenarioItem item_;
};

} // namespace sweepscope::ui
