// One headed group of controls in the sidebar. It makes its rows again whenever the set of them changes.
#pragma once

#include <QWidget>
#include <vector>

#include "ui/panels/editors.h"

class QHBoxLayout;
class QToolButton;
class QVBoxLayout;

namespace sixspaces {

class Section : public QWidget {
    Q_OBJECT

public:
    Section(Document& document, const QString& title, QWidget* parent);

    void refresh();

signals:
    void rebuilt();

protected:
    /// Differs whenever `addRows` would make other rows.
    virtual std::string signature() const = 0;
    virtual void addRows(QVBoxLayout& rows) = 0;
    virtual void refreshHeading() {}

    Document& document() const { return document_; }
    QHBoxLayout& heading() const { return *heading_; }
    /// Leaves out an advanced parameter until the user asks for more.
    void addEditor(QVBoxLayout& rows, const Parameter& parameter, int indent = 0);
    bool showsMore() const;
    void showMore();

private:
    Document& document_;
    QHBoxLayout* heading_;
    QToolButton* more_;
    QWidget* body_ = nullptr;
    std::vector<Editor*> editors_;
    std::optional<std::string> builtFor_;
    bool hasAdvanced_ = false;
};

/// The parameters under one key of the table, such as "camera", with their type's chooser in the heading.
class TableSection final : public Section {
public:
    /// The parameters under each of `subKeys` follow under a heading of their own.
    TableSection(Document& document, const QString& title, std::string key, QWidget* parent,
                 std::vector<std::string> subKeys = {});

protected:
    std::string signature() const override;
    void addRows(QVBoxLayout& rows) override;
    void refreshHeading() override;

private:
    std::string key_;
    std::vector<std::string> subKeys_;
    Editor* type_ = nullptr;
};

} // namespace sixspaces
