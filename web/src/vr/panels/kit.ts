import {
  build,
  type ContainerProperties,
  type ImageProperties,
  VanillaContainer,
  VanillaImage,
} from '@react-three/uikit';

export type { ContainerProperties, VanillaContainer };

// The library's own components go by their classes' names, which are no longer distinct once minified.
export const Container = build<VanillaContainer, ContainerProperties>(VanillaContainer, 'Container');
export const Image = build<VanillaImage, ImageProperties>(VanillaImage, 'Image');
