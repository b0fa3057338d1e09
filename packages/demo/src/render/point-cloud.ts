import { Buffer, BufferUsage, Color, Geometry, Mesh, Shader, UniformGroup } from 'pixi.js';

const vertex = `
  attribute vec2 aPosition;
  uniform mat3 uProjectionMatrix;
  uniform mat3 uWorldTransformMatrix;
  uniform mat3 uTransformMatrix;
  uniform float uSize;
  void main() {
    vec3 place = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0);
    gl_Position = vec4(place.xy, 0.0, 1.0);
    gl_PointSize = uSize;
  }`;

const fragment = `
  uniform vec3 uInk;
  void main() {
    float light = smoothstep(0.55, 0.15, length(gl_PointCoord - 0.5));
    gl_FragColor = vec4(uInk * light, 0.0);
  }`;

/** Any number of glowing dots of one colour, in one draw call and with no object for each. */
export class PointCloud extends Mesh<Geometry, Shader> {
  private coordinates = new Float32Array(2);
  private readonly buffer: Buffer;
  private readonly style;

  constructor() {
    const buffer = new Buffer({
      data: new Float32Array(2),
      usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
    });
    const style = new UniformGroup({
      uSize: { value: 1, type: 'f32' },
      uInk: { value: new Float32Array(3), type: 'vec3<f32>' },
    });
    super({
      geometry: new Geometry({
        attributes: { aPosition: { buffer, format: 'float32x2' } },
        topology: 'point-list',
      }),
      shader: Shader.from({ gl: { vertex, fragment }, resources: { style } }),
    });
    this.buffer = buffer;
    this.style = style;
  }

  /** Shows `count` dots, whose x and y `place` writes in turn. */
  plot(count: number, place: (coordinates: Float32Array) => void): void {
    this.visible = count > 0;
    if (count === 0) return;
    if (this.coordinates.length < 2 * count) this.coordinates = new Float32Array(4 * count);
    place(this.coordinates);
    this.buffer.data = this.coordinates.subarray(0, 2 * count);
  }

  /** The size is in pixels of the drawing buffer. */
  ink(colour: number, brightness: number, size: number): void {
    const { uniforms } = this.style;
    const { red, green, blue } = Color.shared.setValue(colour);
    uniforms.uInk.set([red * brightness, green * brightness, blue * brightness]);
    uniforms.uSize = size;
  }

  /** A mesh leaves its geometry on the GPU, since others might share it. */
  override destroy(): void {
    const { geometry } = this;
    super.destroy();
    geometry.destroy(true);
  }
}
