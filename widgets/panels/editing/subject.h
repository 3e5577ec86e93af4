// The Subject is the piece of the scenario that is being edited. The Editor keeps it in step with the selection.
#pragma once

#include "core/base/ids.h"

#include <QObject>

namespace sweepscope::ui {

class Document;
class Workspace;

enum class SubjectKind : std::uint8_t { Scenario, Actor, Input, Expectation };

struct Subject {
    SubjectKind kind = SubjectKind::Scenario;
    /// A mover's, probe's or spawn's id, or the place of an input or an expectation in its list.
    std::uint32_t key = 0;

    static Subject of(ObjectId actor) { return {SubjectKind::Actor, actor.value}; }
    static Subject at(SubjectKind kind, std::size_t index) { return {kind, static_cast<std::uint32_t>(index)}; }

    /// 0 unless it is an actor.
    ObjectId actor() const { return {kind == SubjectKind::Actor ? key : 0}; }
    auto operator<=>(const Subject&) const = default;
};

class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(Workspace& workspace);

    const Subject& subject() const { return subject_; }
    /// An actor is selected too, and a mover or a probe takes the cursor.
    void choose(const Subject& subject);

signals:
    void subject_changed();

private:
    void set_subject(const Subject& subject);
    void drop_if_gone();

    Document& document_;
    Subject subject_;
};

} // namespace sweepscope::ui
