import { CircleDot, Group, Image, type LucideIcon, Pilcrow, Shapes, Star, Type } from 'lucide-react';
import type { NewKind } from './model/newSlots';

export const kindIcons: Record<NewKind, LucideIcon> = {
  text: Type,
  richtext: Pilcrow,
  image: Image,
  icon: Star,
  badge: CircleDot,
  shape: Shapes,
  group: Group,
};
