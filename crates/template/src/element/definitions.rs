//! Works out a template's named labels, values, colours and fonts for one card.

use minijinja::Value;
use overhand_json::{Json, Member};
use overhand_problem::{Kind, Problem};

use super::Resolver;
use crate::expr::Scope;
use crate::references::members_of;
use crate::values::{self, Result};
use crate::{Template, messages};

impl Resolver<'_> {
    /// Makes the scope that the slots see. Each kind of definition sees the kinds before it.
    pub(super) fn definitions<'t>(&mut self, template: &'t Template) -> Result<Scope<'t>> {
        let labels = self.labels(template)?;
        let scope = Scope::new(
            &template.programs,
            self.subject.model,
            self.subject.read_log,
        );
        let scope = scope
            .with("labels", labels)
            .with("continuation", self.page.value(self.subject.language));
        let scope = self.define_values(&template.values, &scope)?;
        let scope = self.define_colors(&template.colors, &scope)?;
        for member in members_of(&template.json, "fonts") {
            let families = scope.resolve(&member.value, &mut self.warnings)?;
            self.fonts
                .insert(member.key.to_string(), values::texts(&families)?);
        }
        Ok(scope)
    }

    fn labels(&mut self, template: &Template) -> Result<Value> {
        let mut labels = Vec::new();
        for label in members_of(&template.json, "labels") {
            let wording = self.label_wording(label, template).string()?;
            labels.push((&*label.key, wording));
        }
        Ok(Value::from_pairs(labels))
    }

    /// A label's text in the card's language, or else in the first language that it has.
    fn label_wording<'j>(&mut self, label: &'j Member, template: &Template) -> &'j Json {
        let wordings = &label.value;
        let [first, ..] = wordings.members() else {
            return wordings;
        };
        let language = self.subject.language;
        let without_region = language.split('-').next().unwrap_or(language);
        if let Some(wording) = wordings.get(language).or(wordings.get(without_region)) {
            return wording;
        }
        // A label that no expression reads renames a column, and the column's header serves where it has no text.
        if template.labels_read.iter().any(|name| **name == *label.key) {
            let wording = messages::label_not_translated(&label.key, language);
            let problem = Problem::warning(Kind::MissingTranslation, wording);
            self.warnings.push(problem.at(wordings.place.clone()));
        }
        &first.value
    }

    /// Adds `values` to the scope `outer`. Each value sees those before it.
    fn define_values<'t>(&mut self, members: &[Member], outer: &Scope<'t>) -> Result<Scope<'t>> {
        let mut known = Vec::new();
        let mut scope = outer.with("values", Value::UNDEFINED);
        for member in members {
            let outcome = scope.quoted(&member.value)?;
            self.warn_if_typo(outcome.unknown);
            known.push((&*member.key, outcome.value));
            scope = outer.with("values", Value::from_pairs(known.iter().cloned()));
        }
        Ok(scope)
    }

    /// Adds `colors` to the scope `outer`. Each colour sees those before it.
    fn define_colors<'t>(&mut self, members: &[Member], outer: &Scope<'t>) -> Result<Scope<'t>> {
        let mut scope = outer.clone();
        for member in members {
            let mut unknown = Vec::new();
            let resolved = scope.resolve(&member.value, &mut unknown)?;
            let color = match self.colors.color(&resolved) {
                Ok(color) => color,
                // If the expression read an unknown name, that is the better explanation.
                Err(problem) => return Err(unknown.pop().map_or(problem, Problem::into_error)),
            };
            for problem in unknown {
                self.warn_if_typo(Some(problem));
            }
            self.colors.0.insert(member.key.to_string(), color);
            let known = self
                .colors
                .0
                .iter()
                .map(|(name, color)| (name.as_str(), color.to_string()));
            scope = outer.with("colors", Value::from_pairs(known));
        }
        Ok(scope)
    }
}
