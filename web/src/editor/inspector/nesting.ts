// A field may hold a form of its own. It is handed the form's component, since that component imports the fields.

import type { ComponentType } from 'react';
import type { Schema } from '../../shell/codeEditor/useSchema';
import type { Property } from './property';

/** The keys of `parent` to show, and the schema that describes them. */
export type FieldsProps = { parent: Property; schema: Schema; keys: readonly string[] };

/** The props of a field that holds a form. */
export type Nesting = { Fields: ComponentType<FieldsProps> };
